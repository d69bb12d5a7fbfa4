// Command site writes the phone app as static files. Run it inside a clone, since it compiles cmd/phone.
package main

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"

	"github.com/spf13/cobra"

	"deceivers/internal/site"
	"deceivers/internal/words"
)

func main() {
	var dir, address string
	var options site.Options
	cmd := &cobra.Command{
		Use:          "site -o DIR",
		Short:        "Write the phone app as static files, for any folder of any static host",
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			names, err := site.Build(cmd.Context(), dir, options)
			if err != nil {
				return err
			}
			fmt.Println("The site is in", words.Safe(dir))
			for _, name := range names {
				fmt.Printf("To open it with that narrator, end its link in ?narrator=%s\n", url.QueryEscape(name))
			}
			if address == "" {
				return nil
			}
			listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", address)
			if err != nil {
				return err
			}
			fmt.Printf("Try it at http://%s/\n", listener.Addr())
			return http.Serve(listener, http.FileServer(http.Dir(dir)))
		},
	}
	cmd.Flags().StringVarP(&dir, "output", "o", "", "the folder `DIR` to write")
	cmd.Flags().StringArrayVar(&options.Packs, "pack", nil, "the `PATH` of a pack to offer too; it may be repeated")
	cmd.Flags().BoolVar(
		&options.Speech,
		"speech",
		false,
		"add the studio's speech engine, 132 MB, which takes npm to fetch",
	)
	cmd.Flags().StringVar(&address, "listen", "", "then serve it at an `ADDRESS` such as 127.0.0.1:8000, to try it")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	if cmd.Execute() != nil {
		os.Exit(1)
	}
}
