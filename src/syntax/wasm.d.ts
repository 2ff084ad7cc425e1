declare module "*.wasm" {
  /** The file's address, relative to the importing module. */
  const address: string;
  export default address;
}
