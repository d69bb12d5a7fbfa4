package audio

type bitWriter struct {
	data    []byte
	pending uint64
	count   int
}

// write takes the low n bits of v, where n is at most 56.
func (b *bitWriter) write(v uint64, n int) {
	b.pending = b.pending<<n | v&(1<<n-1)
	b.count += n
	for b.count >= 8 {
		b.count -= 8
		b.data = append(b.data, byte(b.pending>>b.count))
	}
}

// A crcTable is for a checksum of up to 16 bits, kept in the high ones.
type crcTable [256]uint16

var (
	crc8  = newCRC(0x0700)
	crc16 = newCRC(0x8005)
)

func newCRC(polynomial uint16) *crcTable {
	var t crcTable
	for i := range t {
		t[i] = uint16(i) << 8
		for range 8 {
			t[i] = t[i]<<1 ^ t[i]>>15*polynomial
		}
	}
	return &t
}

func (t *crcTable) sum(data []byte) (crc uint16) {
	for _, b := range data {
		crc = crc<<8 ^ t[byte(crc>>8)^b]
	}
	return crc
}
