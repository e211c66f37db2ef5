// The embedded page's side of the conversation with its host.

/** @param {unknown} theme anything but "light" or "dark" follows the reader's setting */
export function setTheme(theme) {
  document.documentElement.dataset.theme = theme === "light" || theme === "dark" ? theme : "";
}

/** Only a height ever leaves the frame, so any host may hear it. */
export function talkToHost() {
  const report = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ fairdraw: "height", height }, "*");
  };
  report();
  new ResizeObserver(report).observe(document.body);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.fairdraw === "theme") setTheme(data.theme);
  });
}
