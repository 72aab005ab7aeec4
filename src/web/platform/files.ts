export function download(name: string, text: string | Blob, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function pickFile(open: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.addEventListener('change', () => input.files?.[0] && open(input.files[0]));
  for (const type of ['change', 'cancel']) input.addEventListener(type, () => input.remove());
  // Safari ignores an input that is not in the page.
  document.body.appendChild(input).click();
}

export function onDroppedFile(open: (file: File) => void): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    open(file);
  });
}

/** Call it within the click, as Safari demands, though the text may still be on its way. Says whether it worked. */
export async function writeClipboard(text: string | Promise<string>): Promise<boolean> {
  const type = 'text/plain';
  const toBlob = async (): Promise<Blob> => new Blob([await text], { type });
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: toBlob() })]);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard, and any page may be denied it.
    return false;
  }
}
