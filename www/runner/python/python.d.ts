/** The bundler makes a Python module its text. */
declare module "*.py" {
  const text: string;
  export default text;
}
