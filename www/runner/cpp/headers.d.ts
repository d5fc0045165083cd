/** The bundler makes a header its text. */
declare module "*.h" {
  const text: string;
  export default text;
}
