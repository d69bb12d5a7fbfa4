//go:build slow

package spanish_test

import (
	"testing"

	"deceivers/internal/testkit/fit"
)

func TestEveryScreenFits(t *testing.T) { fit.EveryScreen(t, "mayordomo", 12) }
