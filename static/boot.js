// The hosted page's loader. Without an origin a page may not load modules, so it then takes
// every view in one plain script.
if (document.getElementById("app")) {
  if (origin !== "null" && location.protocol !== "file:") import(SCRIPTS.split);
  else {
    document.head.append(Object.assign(document.createElement("script"), { src: SCRIPTS.whole }));
  }
}
