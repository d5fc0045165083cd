/** The wasm, gzipped and in base64. The build supplies it. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}
