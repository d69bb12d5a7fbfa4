package main

import "github.com/spf13/cobra"

func serveCommand() *cobra.Command { return &cobra.Command{Use: "serve"} }
func packRecord() *cobra.Command   { return &cobra.Command{Use: "record"} }
