package speaker

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/gopxl/beep/v2"
	"github.com/jfreymuth/pulse/proto"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
)

// A pulseSink is an output of PulseAudio or PipeWire.
type pulseSink struct {
	name, description string
	named             bool // by the user; otherwise sound follows the default sink
}

func (s pulseSink) String() string { return "PulseAudio: " + cmp.Or(s.description, s.name) }

// A pulseConn uses the library's protocol layer alone. Its client layer hangs
// on a dead server, and panics on one that hangs up at once.
type pulseConn struct {
	net.Conn
	client proto.Client
	wanted atomic.Int64 // bytes that the server has asked for
	asked  chan struct{}
	lost   atomic.Bool
}

func dialPulse() (*pulseConn, error) {
	servers := strings.Fields(os.Getenv("PULSE_SERVER"))
	if len(servers) == 0 {
		servers = []string{filepath.Join(xdg.RuntimeDir, "pulse", "native")}
	}
	var err error
	for _, server := range servers {
		c := &pulseConn{asked: make(chan struct{}, 1)}
		network, address := pulseAddress(server)
		dialer := net.Dialer{Timeout: time.Second}
		c.Conn, err = dialer.DialContext(context.Background(), network, address)
		if err != nil {
			continue
		}
		err = c.greet()
		if err == nil {
			return c, nil
		}
		c.Close()
	}
	return nil, err
}

// pulseAddress reads one entry of PULSE_SERVER, such as unix:/path or tcp:host:4713.
func pulseAddress(server string) (network, address string) {
	server = server[strings.IndexByte(server, '}')+1:]
	if path := strings.TrimPrefix(server, "unix:"); path != server || strings.HasPrefix(path, "/") {
		return "unix", path
	}
	for _, prefix := range []string{"tcp:", "tcp4:", "tcp6:"} {
		server = strings.TrimPrefix(server, prefix)
	}
	if _, _, err := net.SplitHostPort(server); err != nil {
		server += ":4713"
	}
	return "tcp", server
}

// A signed connection says who its user is with every byte, which is what lets
// one with no cookie in. The kernel would do that only once the server has asked it to, which may be too late.
type signed struct{ *net.UnixConn }

func (c signed) Write(p []byte) (sent int, err error) {
	user := syscall.Ucred{Pid: int32(os.Getpid()), Uid: uint32(os.Getuid()), Gid: uint32(os.Getgid())}
	credentials := syscall.UnixCredentials(&user)
	for sent < len(p) {
		n, _, err := c.WriteMsgUnix(p[sent:], credentials, nil)
		sent += max(n, 0)
		if err != nil {
			return sent, err
		}
	}
	return sent, nil
}

func (c *pulseConn) greet() error {
	c.client.Callback = func(message any) {
		switch m := message.(type) {
		case *proto.Request:
			c.wanted.Add(int64(m.Length))
		case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
			c.lost.Store(true)
		}
		select {
		case c.asked <- struct{}{}:
		default:
		}
	}
	c.client.SetTimeout(1200 * time.Millisecond)
	if local, ok := c.Conn.(*net.UnixConn); ok {
		c.Conn = signed{UnixConn: local}
	}
	c.client.Open(c.Conn)
	cookie, err := os.ReadFile(cmp.Or(os.Getenv("PULSE_COOKIE"), filepath.Join(xdg.ConfigHome, "pulse", "cookie")))
	if err != nil {
		cookie = make([]byte, 256) // a local server knows its user without one
	}
	var auth proto.AuthReply
	if err := c.client.Request(&proto.Auth{Version: c.client.Version(), Cookie: cookie}, &auth); err != nil {
		return err
	}
	c.client.SetVersion(auth.Version)
	name := proto.PropList{"application.name": proto.PropListString("deceivers")}
	return c.client.Request(&proto.SetClientName{Props: name}, &proto.SetClientNameReply{})
}

// errDummy is never shown.
var errDummy = errors.New("the sound server has only a dummy output")

// findPulse returns the named sink, or the default one.
func findPulse(name string) (player.Device, error) {
	c, err := dialPulse()
	if err != nil {
		return nil, err
	}
	defer c.Close()
	var sink proto.GetSinkInfoReply
	if err := c.client.Request(&proto.GetSinkInfo{SinkIndex: proto.Undefined, SinkName: name}, &sink); err != nil {
		return nil, err
	}
	if name == "" && sink.SinkName == "auto_null" {
		return nil, errDummy
	}
	return pulseSink{name: sink.SinkName, description: sink.Device, named: name != ""}, nil
}

// Names lists what --device can be, as far as is known.
func Names() []string {
	c, err := dialPulse()
	if err != nil {
		return nil
	}
	defer c.Close()
	var sinks proto.GetSinkInfoListReply
	if err := c.client.Request(&proto.GetSinkInfoList{}, &sinks); err != nil {
		return nil
	}
	var names []string
	for _, sink := range sinks {
		names = append(names, sink.SinkName)
	}
	return names
}

func (s pulseSink) Play(ctx context.Context, source beep.Streamer) error {
	c, err := dialPulse()
	if err != nil {
		return problem.NoSound.Rephrase(err, phrase.New("the sound server went away"))
	}
	defer c.Close()
	stopWatching := context.AfterFunc(ctx, func() { c.Close() })
	defer stopWatching()

	const bytesASecond, unchanged = audio.Rate * audio.FrameBytes, 0x10000
	request := proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 2, Rate: audio.Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes:        proto.ChannelVolumes{unchanged, unchanged},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    uint32(player.Latency.Seconds() * bytesASecond),
		BufferPrebufferLength: bytesASecond / 10,
		BufferMinimumRequest:  bytesASecond / 10,
		AdjustLatency:         true,
		Properties:            proto.PropList{"media.name": proto.PropListString("Narration")},
	}
	if s.named {
		request.SinkName = s.name
	}
	var stream proto.CreatePlaybackStreamReply
	if err := c.client.Request(&request, &stream); err != nil {
		return problem.NoSound.Rephrase(err, phrase.New("the sound server would not play"))
	}
	c.wanted.Add(int64(stream.Missing))

	pcm := audio.PCM(source)
	buffer := make([]byte, bytesASecond/10)
	for !c.lost.Load() && ctx.Err() == nil {
		size := min(int(c.wanted.Load()), len(buffer)) / audio.FrameBytes * audio.FrameBytes
		if size == 0 {
			select {
			case <-c.asked:
			case <-ctx.Done():
			}
			continue
		}
		n, err := io.ReadFull(pcm, buffer[:size])
		if err != nil {
			return nil // drained: what is left unsent is the player's trailing silence
		}
		if err := c.client.Send(stream.StreamIndex, buffer[:n]); err != nil {
			return problem.NoSound.Errorf("the sound server went away: %w", err)
		}
		c.wanted.Add(int64(-n))
	}
	return problem.NoSound.Errorf("the sound server went away")
}
