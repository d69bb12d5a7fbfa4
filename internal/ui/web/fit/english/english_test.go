//go:build slow

package english_test

import (
	"testing"

	"deceivers/internal/testkit/fit"
)

func TestEveryScreenFits(t *testing.T) { fit.EveryScreen(t, "butler", 7) }
