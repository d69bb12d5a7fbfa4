// What the readers of the formats in this folder have in common.

/** Where a little of a file's sound is. */
interface Packet {
  start: number;
  size: number;
  /** About how far into the sound it is. */
  seconds: number;
  /** Its exact length, where the format keeps that outside the packet. */
  ticks?: number;
}

/** A packet that has been read. */
type LoadedPacket = Packet & { data: Uint8Array<ArrayBuffer> };

/** Makes a file of a run of packets, which a browser can decode by itself. */
type Wrap = (packets: LoadedPacket[]) => Blob;

/** Passes on each packet of a file's sound, in order. It throws a RangeError at what it cannot follow. */
type ListPackets = (
  reader: import("./reader.js").Reader,
  add: (packet: Packet) => void,
) => Promise<Wrap>;
