// Where the adapters are. The build copies their folder, so it lies beside the command as it lies
// beside this file.

export const ADAPTERS = new URL('adapters/', import.meta.url);
