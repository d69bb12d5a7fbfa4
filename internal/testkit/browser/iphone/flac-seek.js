// A seek in FLAC lands in the wrong place, while currentTime shows the right one.
// Source: jellyfin/jellyfin-web#8084, and ryanheise/just_audio#440.

const fetchFile = fetch.bind(window); // a test may replace the page's
const isFLAC = async (file) => (await file.slice(0, 4).text()) === "fLaC";

/** By URL. Each file is looked into at once, since its URL may be revoked. */
const verdicts = new Map();

const makeURL = URL.createObjectURL;
URL.createObjectURL = (file) => {
  const url = makeURL(file);
  if (file instanceof Blob) {
    verdicts.set(url, isFLAC(file).catch(() => false));
  }
  return url;
};

async function isFLACAt(url) {
  const response = await fetchFile(url);
  return isFLAC(await response.blob());
}

async function onSeek(element) {
  const url = (element.src || element.currentSrc).split("#")[0];
  if (!url) {
    return;
  }
  if (!verdicts.has(url)) {
    verdicts.set(url, isFLACAt(url).catch(() => false));
  }
  if (await verdicts.get(url)) {
    broke("flac-seek", `<${element.localName} id="${element.id}"> was moved to a place in a FLAC file`);
  }
}

// The event is for a seek that no script made, such as one by the element's controls or a #t= in its URL.
const onSeeking = ({ target }) => onSeek(target);
addEventListener("seeking", onSeeking, true);
beforeSet(HTMLMediaElement.prototype, "src", (element) => element.addEventListener("seeking", onSeeking));
beforeSet(HTMLMediaElement.prototype, "currentTime", onSeek);
