package web

import (
	"net"
	"net/netip"
	"testing"
)

func TestTheQRCodeHasTheAddressThatAPhoneCanReach(t *testing.T) {
	plug := func(name, hardware, address string) adapter {
		mac, _ := net.ParseMAC(hardware)
		return adapter{net.Interface{Name: name, HardwareAddr: mac}, netip.MustParseAddr(address)}
	}
	for _, other := range []adapter{
		plug("Ethernet 2", "0a:00:27:00:00:11", "192.168.56.10"),
		plug("VMware Network Adapter VMnet8", "00:50:56:c0:00:08", "192.168.80.1"),
		plug("vEthernet (WSL)", "00:15:5d:aa:bb:cc", "172.20.16.1"),
		plug("Conexión de área local", "00:ff:12:34:56:78", "10.8.0.6"),
		plug("NordLynx", "", "10.5.0.2"),
		plug("Radmin", "02:50:12:34:56:78", "26.10.20.30"),
		plug("docker0", "02:42:12:34:56:78", "172.17.0.1"),
	} {
		for _, home := range []adapter{plug("Wi-Fi", "a4:c3:f0:12:34:56", "192.168.1.23"), plug("en0", "f0:18:98:12:34:56", "172.20.10.2")} {
			if got := likeliestFirst([]adapter{other, home}); len(got) != 2 || got[0] != home.address {
				t.Errorf("beside %s, %s gave %v", other.Name, home.Name, got)
			}
		}
	}
}
