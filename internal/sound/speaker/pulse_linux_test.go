package speaker

import (
	"net"
	"os"
	"syscall"
	"testing"

	"deceivers/internal/testkit"
)

// PulseAudio asks the kernel for credentials only after it has accepted, and under load the greeting is there by then.
func TestTheGreetingSaysWhoIsCallingEvenToASlowServer(t *testing.T) {
	t.Chdir(t.TempDir())
	listener := testkit.Must(net.ListenUnix("unix", &net.UnixAddr{Name: "socket"}))
	defer listener.Close()
	t.Setenv("PULSE_SERVER", "unix:socket")
	go Names()
	client := testkit.Must(listener.AcceptUnix())
	defer client.Close()
	testkit.Must(client.Read(make([]byte, 1)))
	testkit.Check(t, testkit.Must(client.SyscallConn()).Control(func(fd uintptr) {
		testkit.Check(t, syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_PASSCRED, 1))
	}))
	extra := make([]byte, 64)
	_, size, _, _, err := client.ReadMsgUnix(make([]byte, 1), extra)
	testkit.Check(t, err)
	messages := testkit.Must(syscall.ParseSocketControlMessage(extra[:size]))
	user := testkit.Must(syscall.ParseUnixCredentials(&messages[0]))
	if int(user.Pid) != os.Getpid() || int(user.Uid) != os.Getuid() {
		t.Errorf("the server was told %+v", user)
	}
}
