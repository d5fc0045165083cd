import { hydrateRoot } from "react-dom/client";
import { Page } from "./Page.jsx";

hydrateRoot(document.getElementById("root"), <Page />);
