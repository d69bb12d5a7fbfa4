// Checks that static/ has the makers' own files of each library, as its npm package has them.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} folder under static
 * @param {(name: string) => string} originalOf gives a file's path under node_modules
 */
function check(folder, originalOf) {
  const copy = join(import.meta.dirname, "static", folder);
  /** @param {string} name */
  const isChanged = (name) => {
    const original = join(import.meta.dirname, "node_modules", originalOf(name));
    return !readFileSync(join(copy, name)).equals(readFileSync(original));
  };
  const names = readdirSync(copy, { recursive: true, encoding: "utf8" });
  const changed = names.filter((name) => statSync(join(copy, name)).isFile()).filter(isChanged);
  if (changed.length > 0) {
    throw new Error(`copy these into static/${folder} again, from the package: ${changed}`);
  }
}

check("lit-html", (name) => join("lit-html", name));
check("fraunces", (name) => join("@fontsource/fraunces", name === "LICENSE" ? "" : "files", name));
