package checkup

import (
	"regexp"
	"strings"
)

// A Device is what the page says of itself.
type Device struct {
	Agent     string `json:"agent"`     // the browser's user agent
	Touch     bool   `json:"touch"`     // it has a touch screen
	Vibrates  bool   `json:"vibrates"`  // its browser offers that
	Installed bool   `json:"installed"` // it was opened from the home screen
	Version   string `json:"version"`   // of the site
}

// A product is known by a pattern in a user agent, whose one group is its version.
// Nothing else of the agent is repeated, since it may name the phone's model or its owner's employer.
type product struct {
	name    string
	pattern *regexp.Regexp
}

func known(name, pattern string) product {
	return product{name: name, pattern: regexp.MustCompile(pattern)}
}

var systems = []product{
	known("iOS", `(?:iPhone|CPU) OS (\d{1,2}_\d{1,2})`),
	known("Android", `Android ?(\d{0,2})`),
	known("ChromeOS", `CrOS()`),
	known("macOS", `Macintosh()`),
	known("Windows", `Windows()`),
	known("Linux", `Linux()`),
}

// browsers has each before those that it claims to be.
var browsers = []product{
	known("Samsung Internet", `SamsungBrowser/(\d{1,3})`),
	known("Edge", `Edg(?:A|iOS)?/(\d{1,3})`),
	known("Opera", `OP[RT]/(\d{1,3})`),
	known("Firefox", `(?:Firefox|FxiOS)/(\d{1,3})`),
	known("WebView", `; wv\).*Chrome/(\d{1,3})`),
	known("Chrome", `(?:Chrome|CriOS)/(\d{1,3})`),
	known("Safari", `Version/(\d{1,2}\.\d{1,2}).*Safari`),
	known("WebKit", `AppleWebKit()`),
}

func (d Device) firstOf(products []product) string {
	for _, p := range products {
		if match := p.pattern.FindStringSubmatch(d.Agent); match != nil {
			return strings.TrimSpace(p.name + " " + strings.ReplaceAll(match[1], "_", "."))
		}
	}
	return ""
}

func (d Device) system() string {
	name := d.firstOf(systems)
	if name == "macOS" && d.Touch { // an iPad says that it is a Mac
		return "iPadOS"
	}
	return name
}

func (d Device) browser() string { return d.firstOf(browsers) }

func (d Device) isApple() bool { return strings.HasPrefix(d.system(), "iOS") || d.system() == "iPadOS" }
