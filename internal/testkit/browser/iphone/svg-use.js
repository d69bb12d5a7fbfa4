// iOS 15 fetches the file of a <use> past the service worker, so offline it draws nothing.
// Source: WebKit/WebKit#2056.

checkElements("use", ["href"], (use) => {
  const [file] = use.href.baseVal.split("#");
  if (file) {
    broke("svg-use", `a drawing is taken from ${file}`);
  }
});
