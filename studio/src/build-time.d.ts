// What `scripts/bundle.mjs` fills in. Each address is from the page, and has its content's hash in it.
declare const CORE_URL: string;
declare const WORKER_URL: string;
declare const PLAYER_URL: string;
declare const CATALOGUE_URL: string;

declare module "*.css" {
  const text: string;
  export default text;
}
