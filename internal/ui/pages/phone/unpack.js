// Unpacks the site's bundles with the browser's own code, which is several times faster than Go's in WebAssembly.

/* eslint-disable oldest/script -- DecompressionStream is looked for first */

/**
 * Any other file, or any file in a browser that cannot do this, is returned as it is.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
export async function unpack(name, data) {
  if (!name.endsWith(".bin") || typeof DecompressionStream === "undefined") {
    return data;
  }
  try {
    const stream = new Response(data).body?.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    return data; // Go unpacks it, or says what is wrong with it
  }
}
