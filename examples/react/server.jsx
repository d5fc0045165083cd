// Renders the page in Node, into the HTML that Vite has built.
import { readFileSync, writeFileSync } from "node:fs";
import { renderToString } from "react-dom/server";
import { Page } from "./Page.jsx";

const shell = readFileSync("dist/index.html", "utf8");
const page = renderToString(<Page />);
writeFileSync(
  "dist/index.html",
  shell.replace("<!--page-->", () => page),
);
