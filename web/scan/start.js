// The worker's script. It is sent two files, the corners and the sides, and answers with the tiles, the board as a
// JPEG in base64 and its corners. It answers null if there is no board, and false if a file cannot be decoded.
importScripts("fifteen-scan.js");
const loaded = wasm_bindgen({ module_or_path: "fifteen-scan_bg.wasm" });

// Upright, on white, and no larger than it is read.
function pixels(bitmap) {
  const scale = Math.min(1, wasm_bindgen.longestSide() / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

async function jpeg(image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d").putImageData(image, 0, 0);
  const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  return new FileReaderSync().readAsDataURL(file).split(",")[1];
}

async function read([picture, finished, corners, width, height]) {
  const decoded = Promise.all([picture, finished].map((file) => file && createImageBitmap(file))).catch(() => null);
  const [bitmaps] = await Promise.all([decoded, loaded]);
  if (!bitmaps) return false;
  const found = wasm_bindgen.read(...bitmaps.map((bitmap) => bitmap && pixels(bitmap)), corners, width, height);
  return found ? [found.tiles, await jpeg(found.cut), found.corners] : null;
}

onmessage = ({ data }) => read(data).then(postMessage, reportError);
