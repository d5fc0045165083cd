import { serve } from "../serve.js";
import { javascriptRuntime } from "./runtime.js";

serve(javascriptRuntime());
