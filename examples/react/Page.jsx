import { StrictMode, useState } from "react";
import { Figure } from "./Figure.jsx";

export function Page() {
  const [language, setLanguage] = useState("python");
  const [isShown, setShown] = useState(true);
  return (
    <StrictMode>
      <h1>Backtracking</h1>
      <button onClick={() => setLanguage("rust")}>Read it in Rust</button>
      <button onClick={() => setShown(!isShown)}>{isShown ? "Hide" : "Show"}</button>
      {isShown && <Figure language={language} />}
    </StrictMode>
  );
}
