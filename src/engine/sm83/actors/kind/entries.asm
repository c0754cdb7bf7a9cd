; A slot can only call into the home bank, so a far kind has an entry there for each of its handlers.

	FOR SIDE, 2
		name_sides
		far_entry .start{FACING}
		IF KIND_FALLS
			far_entry .ground{FACING}
			far_entry .air{FACING}
		ENDC
		IF KIND_IS_AIMED
			far_entry .fly{FACING}
		ENDC
		IF KIND_ROAMS
			far_entry .rest{FACING}
			far_entry .ahead{FACING}
			far_entry .up{FACING}
			far_entry .down{FACING}
		ENDC
		IF KIND_CHASES
			far_entry .aheadAndUp{FACING}
			far_entry .aheadAndDown{FACING}
		ENDC
		IF KIND_CREEPS
			far_entry .creep{FACING}
		ENDC
	ENDR
	IF KIND_STUNS && KIND_TAKES_HITS
		far_entry .stunned
	ENDC
