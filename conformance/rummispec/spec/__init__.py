"""The specification: clauses, rulings, profiles and scenarios, from YAML files to cases."""
