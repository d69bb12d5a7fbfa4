// The studio as "deceivers pack record" shows it, with no game behind it.

import { openStudio } from "../studio.js";

openStudio();
