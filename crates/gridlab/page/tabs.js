// Tabs that the arrow keys move through.

import { box, element } from "./dom.js";

export class Tabs {
  list = element("div", { className: "tabs", role: "tablist" });
  panels = box("tab-panels");
  /** @type {{ name: string, tab: HTMLElement, panel: HTMLElement, onShow: () => void }[]} */
  #all = [];

  /** @type {(name: string, label: string, content: HTMLElement, onShow?: () => void) => void} */
  add(name, label, content, onShow = () => {}) {
    const tab = element("button", { role: "tab", onclick: () => this.select(name) }, label);
    const panel = element("div", { role: "tabpanel", ariaLabel: label, tabIndex: 0 }, content);
    const place = this.#all.length;
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && this.#all.at((place + step) % this.#all.length);
      if (!next) return;
      this.select(next.name);
      next.tab.focus();
    };
    this.#all.push({ name, tab, panel, onShow });
    this.list.append(tab);
    this.panels.append(panel);
  }

  /** The one that was open before a reload, or before going on to another view. @returns {string | undefined} */
  static remembered() {
    return history.state?.tab;
  }

  /** @param {HTMLElement} content */
  selectAround(content) {
    this.select(this.#all.find(({ panel }) => panel.contains(content))?.name ?? "");
  }

  /** @param {string} chosen */
  select(chosen) {
    if (chosen !== Tabs.remembered()) history.replaceState({ tab: chosen }, "");
    const losesFocus = this.#all.some(
      ({ name, panel }) => name !== chosen && panel.contains(document.activeElement),
    );
    for (const { name, tab, panel, onShow } of this.#all) {
      panel.hidden = name !== chosen;
      tab.ariaSelected = String(!panel.hidden);
      tab.tabIndex = panel.hidden ? -1 : 0;
      if (panel.hidden) continue;
      if (losesFocus) panel.focus();
      onShow();
    }
  }
}
