// Safari 15.4 knows no worker-src. It asks child-src about a worker, and then default-src.
// Source: MDN's compatibility data.

function policies() {
  const metas = document.querySelectorAll('meta[http-equiv="Content-Security-Policy" i]');
  if (metas.length > 0) {
    return [...metas].map((meta) => meta.content);
  }
  const request = new XMLHttpRequest(); // no script can read its own page's headers
  request.open("GET", location.href, false);
  request.send();
  return [request.getResponseHeader("Content-Security-Policy") ?? ""];
}

function allowsWorker(policy, url) {
  const directives = policy.split(";").map((directive) => directive.trim().split(/\s+/));
  const named = (name) => directives.find((words) => words[0] === name);
  const sources = named("child-src") ?? named("default-src");
  const { protocol, origin } = new URL(url, location.href);
  const isOwn = origin === location.origin && protocol === location.protocol;
  return !sources || sources.includes(isOwn ? "'self'" : protocol);
}

function checkWorker(url) {
  if (!policies().every((policy) => allowsWorker(policy, url))) {
    broke("content-policy", `Safari 15.4 would refuse the worker ${url}`);
    throw new DOMException("The content policy refuses this worker.", "SecurityError");
  }
}

window.Worker = class extends Worker {
  constructor(url, options) {
    checkWorker(url);
    super(url, options);
  }
};
if (navigator.serviceWorker) {
  beforeCall(ServiceWorkerContainer.prototype, "register", (_, url) => checkWorker(url));
}

addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
  broke("content-policy", `${effectiveDirective} refused ${blockedURI}`);
});
