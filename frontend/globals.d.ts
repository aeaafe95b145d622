/** A language's phrases, as locales/scripts.py writes them. */
interface Words {
  language: string;
  /** The number of the plural form for each of CLDR's categories. */
  forms: Record<string, number>;
  phrases: Record<string, string | string[]>;
}

declare const chicagoWords: Words | undefined;
declare const chicagoPlatform: unknown;

/** A script imports a style sheet so that esbuild adds it to the page's. */
declare module "*.css";
