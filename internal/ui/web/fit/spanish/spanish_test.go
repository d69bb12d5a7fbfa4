package spanish_test

import (
	"testing"

	"deceivers/internal/ui/web/fit"
)

func TestEveryScreenFits(t *testing.T) { fit.EveryScreen(t, "mayordomo", 12) }
