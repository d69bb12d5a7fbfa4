package main

import (
	"strings"

	"github.com/spf13/cobra"

	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
)

// complete does nothing for a flag that the command does not have.
func complete(cmd *cobra.Command, flag string, f cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(flag, f)
}

func choices[S ~string](values []S) cobra.CompletionFunc {
	var plain []string
	for _, v := range values {
		plain = append(plain, string(v))
	}
	return cobra.FixedCompletions(plain, cobra.ShellCompDirectiveNoFileComp)
}

// completing completes a setting's value. One that is free text is taken for a file.
func (f *tableFlags) completing(d settings.Declaration) cobra.CompletionFunc {
	switch d.From {
	case settings.Narrators:
		return completePacks
	case settings.Ambiences:
		return f.fromPack(listAmbiences)
	case settings.Abilities:
		return f.fromPack(listTurns)
	case settings.Cards:
		return f.fromPack(listRoles)
	}
	var typed []string
	for _, v := range d.Values(settings.Defaults()) {
		typed = append(typed, v.Typed)
	}
	if typed == nil {
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return choices(typed)
}

func completePacks(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return packs().Names(), cobra.ShellCompDirectiveDefault
}

// fromPack completes from the pack that --pack names.
func (f *tableFlags) fromPack(list func(p *pack.Pack, typed string) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		p, err := packs().Open(f.asked.Settings().Pack)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return list(p, typed), cobra.ShellCompDirectiveNoFileComp
	}
}

func listRoles(p *pack.Pack, typed string) (roles []string) {
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	for _, id := range p.Roles.IDs() {
		roles = append(roles, earlier+string(id))
	}
	return roles
}

func listAmbiences(p *pack.Pack, _ string) []string { return p.Ambiences() }

func listOptions(p *pack.Pack, _ string) (options []string) {
	script, err := p.Script()
	if err != nil {
		return nil
	}
	for _, o := range script.Options() {
		for _, value := range o.Values {
			options = append(options, o.Name+"="+value+"\t"+o.Labels[value])
		}
	}
	return options
}

func listTurns(p *pack.Pack, typed string) (turns []string) {
	script, err := p.Script()
	sign := strings.LastIndex(typed, "=")
	if err != nil || sign <= strings.LastIndex(typed, ",") {
		return listRoles(p, typed)
	}
	for _, a := range script.Abilities() {
		turns = append(turns, typed[:sign+1]+a.ID+"\t"+a.About)
	}
	return turns
}
