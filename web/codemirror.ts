// The page's editor, where npm has bundled it. crates/gridlab/page/editor.js has the plain one.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { csharp, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { searchKeymap } from "@codemirror/search";
import { Compartment, type Extension, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Editor, EditorSettings } from "../crates/gridlab/page/types";

const GRAMMARS: Record<string, () => Extension> = {
  c: cpp,
  cpp,
  go,
  java,
  javascript,
  python,
  pypy: python,
  rust,
  csharp: () => StreamLanguage.define(csharp),
  kotlin: () => StreamLanguage.define(kotlin),
  // A statement's sentence is a comment above its rule, and a `?` marks a guess.
  spec: () =>
    StreamLanguage.define({
      token(stream) {
        if (stream.match(/#.*/)) return "comment";
        if (stream.match(/\d[\d,]*/)) return "number";
        if (stream.match(/\w+|"[^"]*"|\[[^\]]*\]/)) return null;
        return stream.next() === "?" ? "invalid" : null;
      },
    }),
};

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "light-dark(#8b3bc2, #cf9bff)" },
  { tag: [tags.string, tags.character], color: "light-dark(#1c7340, #8fd19e)" },
  { tag: [tags.number, tags.bool, tags.null], color: "light-dark(#a85400, #f2b36b)" },
  { tag: [tags.typeName, tags.className], color: "light-dark(#08707e, #6fd0dd)" },
  { tag: tags.function(tags.variableName), color: "var(--accent)" },
  { tag: tags.invalid, color: "var(--bad)", fontWeight: "bold" },
  { tag: tags.comment, color: "var(--faint)" },
]);

// The page's own variables, so that it follows the page from light to dark.
const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  "&.cm-editor .cm-content": { caretColor: "var(--ink)" },
  "&.cm-editor .cm-gutters": { border: "0", background: "var(--paper)", color: "var(--faint)" },
  "&.cm-editor .cm-panels": { background: "var(--raised)", color: "inherit" },
  "&.cm-editor .cm-button": { background: "var(--paper)" },
  "&.cm-editor .cm-textfield": { background: "var(--paper)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3em" },
  ".cm-placeholder": { color: "var(--faint)" },
});

const blame = StateEffect.define<DecorationSet>();
const blamedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(blame))?.value ?? (change.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export function createEditor(settings: EditorSettings): Editor {
  const element = Object.assign(document.createElement("div"), { className: "editor" });
  const grammar = new Compartment();
  const view = new EditorView({
    parent: element,
    doc: settings.text,
    extensions: [
      THEME,
      blamedLine,
      grammar.of([]),
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      indentUnit.of("    "),
      placeholder(settings.placeholder),
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        { key: "Tab", run: indentMore, shift: indentLess },
      ]),
      EditorView.contentAttributes.of({ "aria-label": settings.label }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote)))
          settings.onChange();
      }),
    ],
  });
  return {
    element,
    text: () => view.state.doc.toString(),
    replace(text) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: Transaction.remote.of(true),
      });
    },
    setRuntime: (runtime) => view.dispatch({ effects: grammar.reconfigure(GRAMMARS[runtime]?.() ?? []) }),
    markLine(line) {
      if (line === null || line < 1 || line > view.state.doc.lines)
        return view.dispatch({ effects: blame.of(Decoration.none) });
      const { from } = view.state.doc.line(line);
      const mark = Decoration.set(Decoration.line({ class: "blamed" }).range(from));
      view.dispatch({ effects: [blame.of(mark), EditorView.scrollIntoView(from, { yMargin: 60 })] });
    },
    focus: () => view.focus(),
  };
}
