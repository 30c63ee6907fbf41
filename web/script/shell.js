// Runs before the first paint. It is written in ES5, so that a browser too old for the page
// still gets as far as saying so.

(function () {
  var root = document.documentElement;

  /** @param {string} key */
  function stored(key) {
    try {
      return localStorage.getItem(key);
    } catch (_) {
      return null;
    }
  }

  function canRunThePage() {
    // A module with one function, which takes a reference and returns a SIMD value.
    var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
    try {
      // Compiled, not just validated: a browser that predates 'wasm-unsafe-eval' refuses only that.
      return Boolean(new WebAssembly.Module(new Uint8Array(probe)));
    } catch (_) {
      return false;
    }
  }

  var theme = stored("lockstep.theme");
  if (theme === "light" || theme === "dark") {
    root.setAttribute("data-theme", theme);
  }
  var language = stored("lockstep.language") || navigator.language || "";
  root.lang = language.slice(0, 2).toLowerCase() === "zh" ? "zh-Hans" : "en";

  root.setAttribute("data-scripted", "");
  if (!canRunThePage()) {
    root.setAttribute("data-trouble", "old-browser");
  }
})();
