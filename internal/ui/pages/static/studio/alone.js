// The studio as "deceivers pack record" shows it, with no game behind it.

import { watchBackButton } from "../device/back-button.js";
import { openStudio } from "../studio.js";

watchBackButton(async () => {});
openStudio();
