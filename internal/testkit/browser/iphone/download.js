// From the home screen a download does nothing, or opens a preview with no way back.
// The share sheet works, inside a tap. Source: reports that cite webkit.org/b/236943.

navigator.standalone = true;

function refuseDownload(event) {
  const anchor = event.target.closest?.("a[download]");
  if (anchor) {
    event.preventDefault();
    broke("download", `${anchor.download} was saved by <a download>`);
  }
}
addEventListener("click", refuseDownload, true);
// The window does not hear of a click on what is not in the document.
for (const method of ["click", "dispatchEvent"]) {
  beforeCall(HTMLAnchorElement.prototype, method, (anchor) => anchor.addEventListener("click", refuseDownload));
}

/** The files that the share sheet has been given. */
iphone.shared = [];

if (isSecureContext) {
  navigator.canShare = () => true;
  navigator.share = async ({ files = [] }) => {
    if (!isInsideTap()) {
      throw new DOMException("The share sheet opens only inside a tap.", "NotAllowedError");
    }
    iphone.shared.push(...files);
  };
}
