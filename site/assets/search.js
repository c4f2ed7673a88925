// Search, as a combobox. The index is a script because pages opened from disk cannot fetch.
(() => {
  const box = document.getElementById("search");
  if (!box) return;
  const root = new URL("..", document.currentScript.src);
  const BATCH = 50; // More results are added as the list is scrolled.
  const STROKED = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss" };
  const fold = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’‘ʼ`]/g, "")
      .replace(/[łøđðħıæœþß]/g, (letter) => STROKED[letter]);
  const wordsOf = (text) => fold(text).split(/[\s,;@、]+/).filter(Boolean);

  box.setAttribute("role", "search");
  box.innerHTML = `<input type="search" role="combobox" placeholder="Search" autocomplete="off"
      spellcheck="false" aria-label="Search people, repositories and skills" aria-keyshortcuts="/"
      aria-autocomplete="list" aria-expanded="false" aria-controls="search-results">
    <kbd aria-hidden="true">/</kbd>
    <div class="results" hidden><div id="search-results" role="listbox" aria-label="Results"></div>
    <p role="status"></p></div>`;
  const [input, panel, list, status] =
    ["input", ".results", "#search-results", "p"].map((part) => box.querySelector(part));

  let loading, found = [], current = 0;
  const load = () => loading ??= new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = new URL("assets/search-index.js", root);
    script.onload = script.onerror = () => {
      script.remove();
      if (!window.searchIndex) loading = undefined; // The next key tries again.
      resolve(window.searchIndex?.map(([name, href, note, aliases, words]) => {
        const names = [name, ...aliases].map(wordsOf);
        return {
          name, href, note,
          whole: names.map((parts) => parts.toSorted().join(" ")),
          starts: ` ${names.flat().flatMap((word) => [word, ...word.split(/[-_./(]/)]).join(" ")}`,
          text: `${names.flat().join(" ")} ${fold(words)}`,
        };
      }));
    };
    document.head.append(script);
  });

  // Whole names first, then names with words that start so, then the rest. The index has the
  // busiest first, and each rank keeps that order.
  function find(entries, words) {
    const whole = words.toSorted().join(" "), ranks = [[], [], []];
    for (const entry of entries) {
      if (!words.every((word) => entry.text.includes(word))) continue;
      const starts = words.every((word) => entry.starts.includes(` ${word}`));
      ranks[entry.whole.includes(whole) ? 0 : starts ? 1 : 2].push(entry);
    }
    return ranks.flat();
  }

  function extend(count) {
    for (const entry of found.slice(list.children.length, count)) {
      const link = Object.assign(document.createElement("a"), {
        id: `result-${list.children.length}`, href: new URL(entry.href, root), tabIndex: -1,
      });
      const [name, note] = ["bdi", "small"].map((tag) => document.createElement(tag));
      name.textContent = entry.name;
      note.textContent = entry.note;
      link.setAttribute("role", "option");
      link.append(name, note);
      list.append(link);
    }
  }

  function select(index) {
    current = (index + found.length) % found.length || 0;
    extend(current + BATCH);
    const options = [...list.children];
    options.forEach((link, at) => link.setAttribute("aria-selected", at === current));
    options[current]?.scrollIntoView({ block: "nearest" });
    if (options.length) input.setAttribute("aria-activedescendant", options[current].id);
    else input.removeAttribute("aria-activedescendant");
  }

  function show(open) {
    panel.hidden = !open;
    input.setAttribute("aria-expanded", open && !list.hidden);
  }

  async function update() {
    const entries = await load(), words = wordsOf(input.value);
    found = entries && words.length ? find(entries, words) : [];
    list.replaceChildren();
    list.hidden = !found.length;
    status.textContent = !entries ? "Search could not be loaded. Type to try again."
      : !found.length ? "Nothing matches."
      : found.length > 8 ? `${found.length.toLocaleString("en")} matches` : "";
    show(words.length > 0);
    select(0);
  }

  list.addEventListener("scroll", () => {
    const left = list.scrollHeight - list.scrollTop;
    if (left < 2 * list.clientHeight) extend(list.children.length + BATCH);
  });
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
