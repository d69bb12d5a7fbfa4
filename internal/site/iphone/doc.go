// Package iphone has only tests, of what the site must do differently on an iPhone.
// Every other browser test runs under the same rules, which testkit/browser has.
package iphone
