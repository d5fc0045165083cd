import { useEffect, useRef, useState } from "react";
import "sudoku-stepper";

export function Figure({ language }) {
  const stepper = useRef(null);
  const [position, setPosition] = useState(0);

  useEffect(() => {
    const element = stepper.current;
    const follow = () => setPosition(element.position);
    element.addEventListener("sudoku-step", follow);
    follow();
    return () => element.removeEventListener("sudoku-step", follow);
  }, []);

  return (
    <figure>
      <sudoku-stepper ref={stepper} puzzle="2.433412.3...234" language={language}>
        <sudoku-frame at="0">Five cells to fill.</sudoku-frame>
        <sudoku-frame at="backtrack">The first guess to be taken back.</sudoku-frame>
      </sudoku-stepper>
      <figcaption>After {position} steps</figcaption>
    </figure>
  );
}
