package phone

import "deceivers/internal/problem"

// BrowserError words a failure of the browser's storage, or of a download, from the code that the worker
// gave it. One with no such code has only the browser's own message.
func BrowserError(code problem.Code, message string) error {
	switch code {
	case problem.StorageFull:
		return problem.StorageFull.Errorf("the browser's storage is full")
	case problem.Storage:
		return problem.Storage.Errorf("the browser refuses to store anything for this site")
	case problem.InUse:
		return problem.InUse.Errorf("it is open in another tab: close that one first")
	case problem.Unreached:
		return problem.Unreached.Errorf("the site cannot be reached")
	case problem.Damaged:
		return problem.Damaged.Errorf("a download was damaged")
	case problem.MissingTool:
		return problem.MissingTool.Errorf(
			"the synthetic voices cannot run here (%s): use a computer's browser",
			message,
		)
	}
	return problem.Unknown.Errorf("the browser has failed: %s", message)
}
