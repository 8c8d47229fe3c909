import { useLayoutEffect, useRef } from "preact/hooks";
import type { Image, Room } from "../generated";
import { isDark } from "../preferences";

/** More device pixels than this to a side of a CSS pixel cost time, and are not seen. */
const MOST_SCALE = 2;

interface Props {
  image: Image | null;
  /** Hears how the image should be made, and `null` when none is wanted any more. */
  onRoom: (room: Room | null) => void;
}

/** Fills its parent with pixels that Rust has painted. */
export function Surface({ image, onRoom }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const hear = useRef(onRoom);
  hear.current = onRoom;
  const is_dark = isDark.value;

  useLayoutEffect(() => {
    const parent = canvas.current?.parentElement;
    if (!parent) return undefined;
    const observer = new ResizeObserver(() => {
      const size: [number, number] = [parent.clientWidth, parent.clientHeight];
      hear.current(Math.min(...size) > 0 ? { size, scale: Math.min(devicePixelRatio, MOST_SCALE), is_dark } : null);
    });
    observer.observe(parent);
    return () => {
      observer.disconnect();
      hear.current(null);
    };
  }, [is_dark]);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || !image) return;
    const [width, height] = image.size;
    if (element.width !== width || element.height !== height) [element.width, element.height] = image.size;
    Object.assign(element.style, { width: `${width / image.scale}px`, height: `${height / image.scale}px` });
    element.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(image.pixels.buffer), width), 0, 0);
  }, [image]);

  return <canvas ref={canvas} width={0} height={0} />;
}
