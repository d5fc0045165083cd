/** The wasm, in LZMA and base64. The build supplies it. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}
