#!/usr/bin/env node
import { launch } from '../start/launch';

launch('terraphim-grep');
