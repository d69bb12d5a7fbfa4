// Package voices has only tests. They speak with the real model in a browser, which takes minutes on a busy machine.
package voices
