// Search, as a combobox. The index is a script because pages opened from disk cannot fetch.
(() => {
  const box = document.getElementById("search");
  if (!box) return;
  const root = new URL("..", document.currentScript.src);
  const MOST = 12;
  const STROKED = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss" };
  const fold = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "")
      .replace(/[łøđðħıæœþß]/g, (letter) => STROKED[letter]);

  box.setAttribute("role", "search");
  box.innerHTML = `<input type="search" role="combobox" placeholder="Search" autocomplete="off"
      spellcheck="false" aria-label="Search people, repositories and skills" aria-keyshortcuts="/"
      aria-autocomplete="list" aria-expanded="false" aria-controls="search-results">
    <kbd aria-hidden="true">/</kbd>
    <div class="results" hidden><div id="search-results" role="listbox" aria-label="Results"></div>
    <p role="status"></p></div>`;
  const [input, panel, list, status] =
    ["input", ".results", "#search-results", "p"].map((part) => box.querySelector(part));

  let loading, current = 0;
  const load = () => loading ??= new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), {
      src: new URL("assets/search-index.js", root),
      onload: () => resolve(window.searchIndex.map(([name, kind, href, handle, organization]) => ({
        name, kind, href, organization, title: fold(name), text: fold(`${name} ${handle} ${organization}`),
      }))),
    });
    document.head.append(script);
  });

  // The whole name first, then names that start so, then words that do, then the rest.
  function find(entries, query) {
    const words = query.split(/\s+/), ranks = [[], [], [], []];
    for (const entry of entries) {
      if (!words.every((word) => entry.text.includes(word))) continue;
      const at = entry.title.indexOf(query);
      ranks[entry.title === query ? 0 : at === 0 ? 1 : at > 0 ? 2 : 3].push(entry);
    }
    return ranks.flat();
  }

  function option(entry, index) {
    const link = Object.assign(document.createElement("a"), {
      id: `result-${index}`, href: new URL(entry.href, root), tabIndex: -1,
    });
    const note = document.createElement("small");
    note.textContent = entry.organization || entry.kind;
    link.setAttribute("role", "option");
    link.append(entry.name, note);
    return link;
  }

  function select(index) {
    const options = [...list.children];
    current = (index + options.length) % options.length || 0;
    options.forEach((link, at) => link.setAttribute("aria-selected", at === current));
    if (options.length) input.setAttribute("aria-activedescendant", options[current].id);
    else input.removeAttribute("aria-activedescendant");
  }

  function show(open) {
    panel.hidden = !open;
    input.setAttribute("aria-expanded", open && !list.hidden);
  }

  async function update() {
    const entries = await load(), query = fold(input.value).trim();
    const found = query ? find(entries, query) : [];
    list.replaceChildren(...found.slice(0, MOST).map(option));
    list.hidden = !found.length;
    status.textContent = !found.length ? "Nothing matches."
      : found.length > MOST ? `${MOST} of ${found.length.toLocaleString("en")} matches` : "";
    select(0);
    show(Boolean(query));
  }

  input.addEventListener("focus", update);
  input.addEventListener("input", update);
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      select(current + step);
    } else if (event.key === "Escape") {
      show(false);
    } else if (event.key === "Enter" && !event.isComposing) {
      await load();
      list.children[current]?.click();
    }
  });
  // Keeps the focus in the field, so that the list is still there for the click.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("blur", () => show(false));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
    event.preventDefault();
    input.focus();
  });
})();
