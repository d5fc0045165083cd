/** The bundler makes a Java class its text. */
declare module "*.java" {
  const text: string;
  export default text;
}
