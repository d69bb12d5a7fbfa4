package languages

type File = file

var (
	Files = files
	Read  = read
	Verb  = verb
)
