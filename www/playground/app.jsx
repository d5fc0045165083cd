// Draws the view that is in use, and no other.
import { render } from "preact";
import { watch } from "./changes.js";
import { ARTICLE } from "./learn/article.js";
import { drawFigures } from "./learn/figures.jsx";
import { Marking } from "./mark/view.jsx";
import { noticesView } from "./notices.jsx";
import { place } from "./place.js";
import { YourCode } from "./program/view.jsx";
import { Studio } from "./studio/view.jsx";
import { find } from "./ui/page.js";
import { Workbench } from "./workbench/view.jsx";

/** The first four have a link in the navigation of index.html. The article is written there, too. */
const VIEWS = {
  learn: { title: document.title, View: null },
  own: { title: "Your puzzle · Sudoku Stepper", View: Workbench },
  code: { title: "Your code · Sudoku Stepper", View: YourCode },
  embed: { title: "Embed · Sudoku Stepper", View: Studio },
  mark: { title: "Mark homework · Sudoku Stepper", View: Marking },
  submission: { title: "A submission · Sudoku Stepper", View: Marking },
};

export function startApp() {
  const [main, root] = [find("main"), find("#view")];
  watch(() => {
    const { title, View } = VIEWS[place.view];
    document.title = title;
    document.body.dataset.view = place.view;
    for (const link of document.querySelectorAll(".masthead a")) {
      if (link.getAttribute("href") === `#${View === Marking ? "code" : place.view}`)
        link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    render(View && <View />, root);
    if (View) ARTICLE.remove();
    else {
      if (!ARTICLE.isConnected) main.append(ARTICLE);
      drawFigures();
    }
    render(noticesView(true), find("#notice"));
  });
}
