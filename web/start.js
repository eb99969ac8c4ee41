// The site's game has no words of its own. Those of the language on show come while its code does.
function fetchCatalogue() {
  let early = document.querySelector(`[name=language-${document.documentElement.lang}]`)?.content;
  const text = early && fetch(early).then((response) => response.text()).catch(() => null);
  window.takeEarlyCatalogue = (file) => {
    if (file !== early) return undefined;
    early = null;
    return text;
  };
}

// Fetches the game's script and its module side by side, and starts it.
async function start() {
  fetchCatalogue();
  const code = `./${document.querySelector("[name=game]").content}/fifteen-ui`;
  const [script, module] = await Promise.all([import(`${code}.js`), fetch(`${code}_bg.wasm`)]);
  await script.default({ module_or_path: module });
}

if (placeholder.canPlay) {
  start().catch((error) => {
    placeholder.notDownloaded();
    reportError(error);
  });
}

// The game offers this where the browser will not promise to keep its data.
addEventListener("beforeinstallprompt", (event) => (window.installOffer = event));

// Tells the site's service worker what this page has used, so that it can keep that for offline.
navigator.serviceWorker?.ready.then(({ active }) => {
  const tell = (list) => (navigator.serviceWorker.controller ?? active).postMessage(list.getEntries().map(({ name }) => name));
  new PerformanceObserver(tell).observe({ type: "resource", buffered: true });
});

// A page translator puts a <font> in the place of each text node, and the game would go on writing to nodes that
// nobody sees. So each waits in a holder, and comes back at its next change, to be translated anew.
new MutationObserver((changes) => {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of changes) {
    const standIn = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
    const texts = [...removedNodes].filter((node) => node instanceof Text && !node.parentNode);
    if (!standIn || !texts.length) continue;
    const holder = document.createElement("span");
    holder.append(...texts);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      standIn.replaceWith(...holder.childNodes);
    }).observe(holder, { childList: true, characterData: true, subtree: true });
  }
}).observe(document.body, { childList: true, subtree: true });

// The screen stays on while a page asks for that. A browser ends the lock when the page is hidden, and WebKit
// grants one only soon after a press.
let wakeLock = Promise.resolve();
function followWakefulness() {
  wakeLock = wakeLock.then((lock) => {
    if (document.documentElement.dataset.awake !== "on") return lock?.release();
    return lock?.released === false ? lock : navigator.wakeLock?.request("screen").catch(() => null);
  });
}
new MutationObserver(followWakefulness).observe(document.documentElement, { attributeFilter: ["data-awake"] });
for (const name of ["visibilitychange", "click", "keyup"]) document.addEventListener(name, followWakefulness);
