import { render } from "preact";
import { init } from "../engine.js";
import { guardDoubleClicks } from "../views/double-click.js";
import { startApp } from "./app.jsx";
import { acceptDrops } from "./drops.js";
import { ARTICLE } from "./learn/article.js";
import { messageOf } from "./message.js";
import { noticesView, notify } from "./notices.jsx";
import { startRouter } from "./router.js";
import { startShelf } from "./shelf/index.js";
import { find } from "./ui/page.js";

// The address may name another view, or a place far down this one.
ARTICLE.hidden = Boolean(location.hash);

init()
  .finally(() => (ARTICLE.hidden = false))
  .then(
    () => {
      guardDoubleClicks(document);
      startShelf();
      startApp();
      startRouter();
      acceptDrops();
    },
    (error) => {
      notify("engine", messageOf(error));
      render(noticesView(false), find("#notice"));
    },
  );
