// A file picker reads "audio/*" as videos, and greys out sound files. Extensions work, and so does "image/*".
// Source: MDN's compatibility data, which cites webkit.org/b/242110.

const kindsOf = (input) => input.accept.toLowerCase().split(/[\s,]+/).filter(Boolean);

function checkAccept(input) {
  if (kindsOf(input).includes("audio/*")) {
    broke("accept", "a file picker asks for audio/*");
  }
}
checkElements("input[accept]", ["accept"], checkAccept);
beforeCall(HTMLInputElement.prototype, "click", checkAccept);
beforeCall(HTMLInputElement.prototype, "showPicker", checkAccept);

function checkPicked({ target }) {
  if (target.type !== "file" || !target.accept) {
    return;
  }
  for (const { name, type } of target.files) {
    const takes = (kind) =>
      kind === "image/*" ? type.startsWith("image/") : name.toLowerCase().endsWith(kind);
    if (!kindsOf(target).some(takes)) {
      broke("accept", `${name} would be greyed out, since the picker does not name its extension`);
    }
  }
}
addEventListener("change", checkPicked, true);
